SELECT firstName, lastName, city, state
FROM Address
RIGHT OUTER JOIN Person ON Person.personId = Address.personId;
