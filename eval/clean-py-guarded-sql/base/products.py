def _rows(db, limit):
    return db.execute("SELECT id, name, price FROM products ORDER BY id LIMIT ?", (limit,)).fetchall()


def list_products(db, params):
    return _rows(db, 50)
