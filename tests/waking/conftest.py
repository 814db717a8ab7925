from tests.timeline.conftest import app, nobody_else, restock, shared, small_template

__all__ = ["app", "nobody_else", "restock", "shared", "small_template"]
