"""Chapter 2, as a learner meets it."""

from playwright.sync_api import expect


def test_the_chapter_runs_and_its_stepper_answers_clicks(jupyterlab):
    with jupyterlab.open("chapters/02_agent_loop.ipynb") as page:
        jupyterlab.run_all(page)
        expect(page.locator("[data-mime-type='application/vnd.jupyter.stderr']")).to_have_count(0)
        stepper = page.locator(".widget-vbox")
        stepper.get_by_text("Step 1 of 10").wait_for()
        expect(stepper).not_to_contain_text("read_file")

        stepper.get_by_role("button", name="Next").click()
        stepper.get_by_text("The model asks for read_file").wait_for()
        expect(stepper).to_contain_text('read_file(path="shop/shipping.py")')

        stepper.get_by_role("button", name="Back").click()
        stepper.get_by_text("Step 1 of 10").wait_for()

        page.set_viewport_size({"width": 1280, "height": 800})
        stepper.evaluate("element => element.scrollIntoView({block: 'start'})")
        for step in range(2, 11):
            stepper.get_by_role("button", name="Next").click()
            expect(stepper.get_by_text(f"new: messages[{step - 1}]")).to_be_in_viewport()
            expect(stepper.get_by_role("button", name="Next")).to_be_in_viewport()
            if step == 4:
                expect(stepper.locator("details pre").last).to_be_hidden()
                stepper.get_by_text("The full text argument of write_file").click()
                expect(stepper.locator("details pre").last).to_be_visible()
