#include "runtime/inspect/observe/exposition.h"

#include <fmt/core.h>

#include <algorithm>

#include "probes/support/report_text.h"

namespace spyglass::observe {

std::string Exposition::label(std::string_view name, std::string_view value) {
    using probes::replaced;
    const std::string escaped =
        replaced(replaced(replaced(value, "\\", R"(\\)"), "\"", R"(\")"), "\n", R"(\n)");
    return fmt::format(R"({}="{}")", name, escaped);
}

std::string Exposition::join(const std::vector<std::string_view>& texts) {
    std::vector<std::pair<std::string_view, std::string>> families;
    for (std::string_view rest : texts) {
        while (!rest.empty()) {
            const std::size_t samples = rest.find('\n', rest.find("\n# TYPE ") + 1) + 1;
            const std::size_t end = std::min(rest.find("\n# HELP "), rest.size() - 1) + 1;
            const std::string_view head = rest.substr(0, samples);
            auto family = std::ranges::find_if(
                families, [&](const auto& each) { return each.first == head; });
            if (family == families.end()) family = families.emplace(family, head, head);
            family->second += rest.substr(samples, end - samples);
            rest.remove_prefix(end);
        }
    }
    std::string whole;
    for (const auto& [head, text] : families) {
        whole += text;
    }
    return whole;
}

Exposition& Exposition::gauge(std::string_view name, std::string_view help) {
    return begin("gauge", name, help);
}

Exposition& Exposition::counter(std::string_view name, std::string_view help) {
    return begin("counter", name, help);
}

Exposition& Exposition::histogram(std::string_view name, std::string_view help) {
    return begin("histogram", name, help);
}

void Exposition::add(const Histogram& histogram, std::string_view labels) {
    double count = 0;
    for (std::size_t bucket = 0; bucket < histogram.counts.size(); ++bucket) {
        const std::string bound =
            bucket < Histogram::kBounds.size()
                ? fmt::format("{}", static_cast<double>(Histogram::kBounds[bucket]) / 1e6)
                : "+Inf";
        count += static_cast<double>(histogram.counts[bucket]);
        addLine("_bucket", fmt::format(R"({},le="{}")", labels, bound), count);
    }
    addLine("_sum", labels, histogram.seconds);
    addLine("_count", labels, count);
}

Exposition& Exposition::begin(std::string_view type, std::string_view name, std::string_view help) {
    family_ = fmt::format("spyglass_{}", name);
    text_ += fmt::format("# HELP {0} {1}\n# TYPE {0} {2}\n", family_, help, type);
    return *this;
}

void Exposition::addLine(std::string_view suffix, std::string_view labels, double value) {
    if (isolate_ != 0) {
        text_ += fmt::format("{}{}{{isolate=\"{}\"{}{}}} {}\n", family_, suffix, isolate_,
                             labels.empty() ? "" : ",", labels, value);
        return;
    }
    text_ += labels.empty() ? fmt::format("{}{} {}\n", family_, suffix, value)
                            : fmt::format("{}{}{{{}}} {}\n", family_, suffix, labels, value);
}

}  // namespace spyglass::observe
