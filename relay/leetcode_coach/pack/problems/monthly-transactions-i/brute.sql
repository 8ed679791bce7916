WITH dated AS (SELECT *, SUBSTRING(trans_date, 1, 7) AS month FROM Transactions)
SELECT a.month, a.country, a.n AS trans_count, COALESCE(b.n, 0) AS approved_count,
       a.total AS trans_total_amount, COALESCE(b.total, 0) AS approved_total_amount
FROM (SELECT month, country, COUNT(*) AS n, SUM(amount) AS total FROM dated GROUP BY month, country) a
LEFT JOIN (
    SELECT month, country, COUNT(*) AS n, SUM(amount) AS total FROM dated WHERE state = 'approved' GROUP BY month, country
) b ON b.month = a.month AND b.country <=> a.country;
