from tests.scenes.conftest import play

__all__ = ["play"]
