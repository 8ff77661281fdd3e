SORTABLE = {"id", "name", "price"}


def _rows(db, column, limit):
    return db.execute(f"SELECT id, name, price FROM products ORDER BY {column}, id LIMIT ?", (limit,)).fetchall()


def list_products(db, params):
    column = params.get("sort", "id")
    return _rows(db, column if column in SORTABLE else "id", 50)
