def test_the_catalogue_and_the_guide_are_searched(page):
    page.get_by_label("Search the catalogue").fill("shovel")
    page.keyboard.press("Enter")
    page.locator(".reasons code", has_text="shovel").first.wait_for()
    page.locator("section", has_text="In the guide").get_by_role("link").first.click()
    page.locator("article", has_text="shovel").wait_for()
