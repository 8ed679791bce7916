# everyone, with or without an address
select FirstName, LastName, City, State from Person left join Address using (PersonId)
