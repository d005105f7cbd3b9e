"""An owner's title, pictures and other choices are hidden from the tests, so they never block a deploy."""

from tools import stock

stock.use()
