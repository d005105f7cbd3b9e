"""Puts a page on another date, with its clock still running."""

_SCRIPT = """{
    const RealDate = Date, shift = new RealDate("%sT12:00:00").getTime() - RealDate.now();
    window.Date = class extends RealDate {
        constructor(...parts) { parts.length ? super(...parts) : super(RealDate.now() + shift) }
        static now() { return RealDate.now() + shift }
    };
}"""


def page_on(context, date):
    page = context.new_page()
    page.add_init_script(_SCRIPT % date)
    return page
