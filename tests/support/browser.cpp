#include "tests/support/browser.h"

#include <fmt/core.h>

#include <stdexcept>
#include <thread>

namespace spyglass::test {
namespace {

/// The protocol is on descriptors 3 and 4. Chromium's sandbox refuses to run as root.
constexpr const char* kLaunch =
    "exec chromium --headless --remote-debugging-pipe --no-sandbox --disable-gpu "
    "--disable-dev-shm-usage --no-first-run --disable-extensions --disable-background-networking "
    "--disable-component-update --disable-hang-monitor --no-proxy-server "
    "--host-resolver-rules='MAP * ~NOTFOUND, EXCLUDE 127.0.0.1' "
    "--user-data-dir=\"$HOME\" about:blank 3<&0 4>&1 </dev/null >&2";

std::string inQuotes(std::string_view text) {
    std::string json = "\"";
    for (const char each : text) {
        const bool isPlain = static_cast<unsigned char>(each) >= ' ' && each != '"' && each != '\\';
        json += isPlain ? std::string(1, each) : fmt::format("\\u{:04x}", static_cast<int>(each));
    }
    return json + '"';
}

/// The string under that key, which must need no escapes.
std::string fieldOf(const std::string& reply, std::string_view key) {
    const std::string opening = fmt::format(R"("{}":")", key);
    const std::size_t found = reply.find(opening);
    if (found == std::string::npos || reply.find(R"("exceptionDetails")") != std::string::npos) {
        throw std::runtime_error("Chromium answered " + reply);
    }
    const std::size_t start = found + opening.size();
    return reply.substr(start, reply.find('"', start) - start);
}

std::string percentDecoded(const std::string& text) {
    std::string bytes;
    for (std::size_t at = 0; at < text.size(); at += text[at] == '%' ? 3U : 1U) {
        bytes += text[at] == '%' ? static_cast<char>(std::stoi(text.substr(at + 1, 2), nullptr, 16))
                                 : text[at];
    }
    return bytes;
}

}  // namespace

Browser::Browser(std::string_view url, int width)
    : chromium_({"sh", "-c", kLaunch}, {.environment = {"HOME=" + home_.path().string()}}) {
    const std::string target =
        fieldOf(call("Target.createTarget", R"({"url":"about:blank"})"), "targetId");
    session_ = fieldOf(
        call("Target.attachToTarget", fmt::format(R"({{"targetId":"{}","flatten":true}})", target)),
        "sessionId");
    call("Runtime.enable");
    call("Security.setIgnoreCertificateErrors", R"({"ignore":true})");
    call("Emulation.setFocusEmulationEnabled", R"({"enabled":true})");
    call("Emulation.setDeviceMetricsOverride",
         fmt::format(R"({{"width":{},"height":800,"deviceScaleFactor":1,"mobile":false}})", width));
    call("Page.navigate", fmt::format(R"({{"url":{}}})", inQuotes(url)));
    waitUntil("location.href !== 'about:blank' && document.readyState === 'complete'");
}

/// Chromium quits when its input ends. Its children must be gone before their folder goes.
Browser::~Browser() {
    chromium_.finish();
}

std::string Browser::evaluate(std::string_view expression) {
    return percentDecoded(fieldOf(tryToEvaluate(expression), "value"));
}

std::string Browser::textOf(std::string_view selector) {
    return evaluate(fmt::format("document.querySelector({}).textContent", inQuotes(selector)));
}

void Browser::waitUntil(std::string_view expression) {
    const std::string test = fmt::format("Boolean({})", expression);
    while (tryToEvaluate(test).find(R"("value":"true")") == std::string::npos) {
        std::this_thread::sleep_for(std::chrono::milliseconds(20));
    }
}

void Browser::click(std::string_view selector) {
    drag(selector, 0.5, 0.5);
}

void Browser::drag(std::string_view selector, double from, double to) {
    const auto placeAt = [&](double share) {
        return evaluate(fmt::format(
            R"((element => {{
                element.scrollIntoView({{block: 'nearest'}});
                const box = element.getBoundingClientRect();
                return `"x":${{box.x + box.width * {}}},"y":${{box.y + box.height / 2}}`;
            }})(document.querySelector({})))",
            share, inQuotes(selector)));
    };
    const std::string start = placeAt(from);
    const std::string end = placeAt(to);
    const auto send = [&](std::string_view type, const std::string& place) {
        call("Input.dispatchMouseEvent",
             fmt::format(R"({{"type":"{}",{},"button":"left","clickCount":1}})", type, place));
    };
    send("mousePressed", start);
    if (start != end) send("mouseMoved", end);
    send("mouseReleased", end);
}

void Browser::type(std::string_view text) {
    call("Input.insertText", fmt::format(R"({{"text":{}}})", inQuotes(text)));
}

void Browser::press(std::string_view key) {
    for (const std::string_view type : {"keyDown", "keyUp"}) {
        // The browser acts on these two by itself, for which it needs more than their names.
        std::string_view more;
        if (key == "Enter") more = R"(,"windowsVirtualKeyCode":13,"text":"\r")";
        if (key == "Tab") more = R"(,"windowsVirtualKeyCode":9)";
        call("Input.dispatchKeyEvent",
             fmt::format(R"({{"type":"{}","key":{}{}}})", type, inQuotes(key), more));
    }
}

bool Browser::hasPageFailed() const {
    return chromium_.outcome().out.find("Runtime.exceptionThrown") != std::string::npos;
}

/// The value comes percent-encoded, which spares the tests a JSON parser.
std::string Browser::tryToEvaluate(std::string_view expression) {
    const std::string script =
        fmt::format("(async () => encodeURIComponent(await ({})))()", expression);
    return call("Runtime.evaluate",
                fmt::format(R"({{"expression":{},"awaitPromise":true}})", inQuotes(script)));
}

/// A message ends in a NUL.
std::string Browser::call(std::string_view method, std::string_view parameters) {
    const std::string opening = fmt::format(R"({{"id":{},)", ++callCount_);
    const std::string session =
        session_.empty() ? "" : fmt::format(R"(,"sessionId":"{}")", session_);
    chromium_.send(
        fmt::format(R"({}"method":"{}","params":{}{}}})", opening, method, parameters, session) +
        '\0');
    if (!chromium_.waitFor(opening)) {
        throw std::runtime_error(fmt::format("Chromium did not answer {} {}\n{}", method,
                                             parameters, chromium_.outcome().err));
    }
    const std::string& replies = chromium_.outcome().out;
    const std::size_t start = replies.find(opening);
    // Once the next reply has begun, this one is whole.
    if (replies.find('\0', start) == std::string::npos) call("Browser.getVersion");
    return replies.substr(start, replies.find('\0', start) - start);
}

}  // namespace spyglass::test
