orders_kept: The shop keeps its record of your orders, no longer tied to you here.
