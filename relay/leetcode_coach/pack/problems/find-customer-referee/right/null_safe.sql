select name from customer where not referee_id <=> 2
