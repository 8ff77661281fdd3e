CREATE VIEW idle_customers AS
SELECT id, email
FROM customers
WHERE id NOT IN (SELECT customer_id FROM orders);
