select p.product_id from products p where p.low_fats like 'y' && p.recyclable = "Y"
