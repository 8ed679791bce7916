WITH numbered AS (
    SELECT email, ROW_NUMBER() OVER (PARTITION BY email ORDER BY id) AS copy
    FROM Person
)
SELECT email FROM numbered WHERE copy = 2;
