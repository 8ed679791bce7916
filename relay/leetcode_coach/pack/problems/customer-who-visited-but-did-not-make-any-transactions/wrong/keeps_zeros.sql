SELECT v.customer_id, SUM(t.visit_id IS NULL) AS count_no_trans
FROM Visits v
LEFT JOIN Transactions t ON t.visit_id = v.visit_id
GROUP BY v.customer_id;
