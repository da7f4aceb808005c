// Writes Prometheus's text format.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "runtime/inspect/requests/histogram.h"

namespace spyglass::observe {

class Exposition {
public:
    static constexpr std::string_view kMediaType = "text/plain; version=0.0.4; charset=utf-8";

    /// What these cost to write, in the units of a Batch.
    static constexpr std::size_t kWorkOfLine = 8;
    static constexpr std::size_t kWorkOfHistogram = 20 * kWorkOfLine;

    /// Outside the main isolate, every sample has a label that says which it is.
    explicit Exposition(std::int64_t isolate = 0) : isolate_(isolate) {}

    /// Puts the samples of each family together, as the format demands.
    static std::string join(const std::vector<std::string_view>& texts);

    /// `name="value"`, for any value that is UTF-8.
    static std::string label(std::string_view name, std::string_view value);

    /// Each of these begins a family, whose samples follow. Its name gets the prefix `spyglass_`.
    Exposition& gauge(std::string_view name, std::string_view help);
    Exposition& counter(std::string_view name, std::string_view help);
    Exposition& histogram(std::string_view name, std::string_view help);

    template <typename Number>
    void add(Number value, std::string_view labels = {}) {
        addLine("", labels, static_cast<double>(value));
    }
    void add(Nanoseconds time) { add(std::chrono::duration<double>(time).count()); }

    /// There must be a label.
    void add(const Histogram& histogram, std::string_view labels);

    [[nodiscard]] const std::string& text() const& { return text_; }
    [[nodiscard]] std::string text() && { return std::move(text_); }

private:
    Exposition& begin(std::string_view type, std::string_view name, std::string_view help);
    void addLine(std::string_view suffix, std::string_view labels, double value);

    std::int64_t isolate_;
    std::string family_;
    std::string text_;
};

}  // namespace spyglass::observe
