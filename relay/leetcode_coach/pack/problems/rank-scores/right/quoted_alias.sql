# rank is a reserved word
select score, dense_rank() over (order by score desc) as 'rank' from Scores
