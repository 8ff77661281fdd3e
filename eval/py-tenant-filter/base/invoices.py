from fastapi import APIRouter, Depends, HTTPException, Response

from .auth import current_user
from .db import Invoice, session

router = APIRouter(prefix="/invoices")


@router.get("/{invoice_id}")
def show(invoice_id: int, user=Depends(current_user), db=Depends(session)):
    invoice = db.query(Invoice).filter_by(id=invoice_id, tenant_id=user.tenant_id).first()
    if invoice is None:
        raise HTTPException(404)
    return {"id": invoice.id, "total": invoice.total}
