SELECT firstName, lastName, city, state FROM Person NATURAL LEFT JOIN Address;
