from roles import roles_of


def start_session(user):
    roles = roles_of(user.plan)
    if user.is_owner:
        roles.append("billing")
    return {"user": user.id, "roles": roles}
