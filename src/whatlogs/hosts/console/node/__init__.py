"""`util.inspect` and `console.table`, as Node 24 and Node 10 print them."""
