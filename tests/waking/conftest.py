from tests.timeline.conftest import installation, small_template

__all__ = ["installation", "small_template"]
