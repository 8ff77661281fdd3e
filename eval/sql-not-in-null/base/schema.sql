CREATE TABLE customers (
  id bigint PRIMARY KEY,
  email text NOT NULL
);

CREATE TABLE orders (
  id bigint PRIMARY KEY,
  -- Empty for a guest's order.
  customer_id bigint REFERENCES customers,
  placed_at timestamptz NOT NULL
);
