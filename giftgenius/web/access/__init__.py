"""Who may call a server, from where, and how much. The page and the LangGraph servers share it.

    access = Access(settings, short_term)
    access.check_binding(host)                      # before listening
    api.add_middleware(Gate, access=access, public=lambda scope: scope["path"] == "/health")
    api.add_middleware(CORSMiddleware, ...)         # added last, so that a browser can read refusals
    ...
    user_id = caller(request.scope)

`Gate` answers what it refuses itself, as `{"detail": sentence}`. See `gate.py` for both classes.
"""
