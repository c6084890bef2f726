var dish = 'soup';
