SELECT product_id FROM Products WHERE low_fats = recyclable AND low_fats <> 'N';
