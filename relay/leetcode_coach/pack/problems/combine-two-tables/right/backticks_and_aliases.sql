SELECT `p`.`firstName` AS 'firstName', `p`.`lastName` AS "lastName",
       IFNULL(a.city, NULL) AS `city`, a.state
FROM `Person` AS `p`
LEFT OUTER JOIN `Address` AS a ON p.personId = a.personId
ORDER BY p.personId;
