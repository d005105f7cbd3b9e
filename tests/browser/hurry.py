"""Shortens a page's long waits. Playwright's own clock would also swallow the marks that tell of its start."""

HURRY = 5


def hurry(page):
    page.add_init_script(f"""const wait = setTimeout;
      window.setTimeout = (then, ms, ...rest) => wait(then, ms > 9000 && ms < 30000 ? ms / {HURRY} : ms, ...rest);""")
