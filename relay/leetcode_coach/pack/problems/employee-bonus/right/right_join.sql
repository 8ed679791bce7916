SELECT Employee.name, Bonus.bonus
FROM Bonus RIGHT OUTER JOIN Employee ON Employee.empid = Bonus.empid
WHERE bonus < 1000 OR Bonus.empId IS NULL;
