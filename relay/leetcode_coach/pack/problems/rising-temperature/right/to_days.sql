SELECT a.Id FROM Weather a, Weather b
WHERE a.Temperature > b.Temperature AND TO_DAYS(a.RecordDate) - TO_DAYS(b.RecordDate) = 1;
