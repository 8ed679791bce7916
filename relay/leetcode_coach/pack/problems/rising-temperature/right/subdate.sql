select weather.id as 'Id'
from weather join weather w on subdate(weather.recordDate, 1) = w.recordDate and weather.temperature > w.temperature
