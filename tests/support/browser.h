// A page in headless Chromium, worked with real mouse and key events. It talks the DevTools
// protocol over pipes. Every method throws std::runtime_error if the browser or the script fails.
#pragma once

#include <string>
#include <string_view>

#include "tests/support/files.h"
#include "tests/support/subprocess.h"

namespace spyglass::test {

class Browser {
public:
    /// Answers once the page has loaded. It may be a `file://` or on 127.0.0.1: no name resolves.
    /// It takes any certificate.
    explicit Browser(std::string_view url, int width = 1200);
    Browser(const Browser&) = delete;
    Browser& operator=(const Browser&) = delete;
    ~Browser();

    /// The value of a JavaScript expression, or of the promise that it answers, as a string.
    std::string evaluate(std::string_view expression);

    /// The text of the first element that the CSS selector finds.
    std::string textOf(std::string_view selector);

    /// Waits until the expression is true, even if another page has to load first.
    void waitUntil(std::string_view expression);

    /// Clicks the middle of the first element that the CSS selector finds.
    void click(std::string_view selector);

    /// Presses at one share of that element's width, and lets go at another.
    void drag(std::string_view selector, double from, double to);

    /// Puts the text where the focus is.
    void type(std::string_view text);

    /// Presses a key by its name in JavaScript, such as `/`, `Escape` or `ArrowDown`.
    void press(std::string_view key);

    /// Whether a script of the page has thrown an exception that it did not catch.
    [[nodiscard]] bool hasPageFailed() const;

private:
    std::string call(std::string_view method, std::string_view parameters = "{}");
    std::string tryToEvaluate(std::string_view expression);

    TemporaryDirectory home_;
    Subprocess chromium_;
    std::string session_;
    int callCount_ = 0;
};

}  // namespace spyglass::test
