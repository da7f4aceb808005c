// Each service is a box with a row for each operation. Callers stand to the left of their callees.
#include <fmt/format.h>

#include <algorithm>

#include "probes/model/report/cells.h"
#include "probes/model/report/page.h"
#include "probes/reports/profile/figures.h"

namespace spyglass::model {
namespace {

constexpr int kBoxWidth = 270;
constexpr int kColumnGap = 90;
constexpr int kHeadHeight = 68;
constexpr int kRowHeight = 38;
constexpr int kBoxGap = 20;
constexpr int kHostColours = 6;

struct Position {
    int x = 0;
    int y = 0;
};

/// Cut between two characters, if it is long. The whole is in a tooltip.
std::string label(int x, int y, std::string_view style, std::string_view text,
                  std::size_t longest) {
    std::string_view shown = text.substr(0, longest);
    while (shown.size() < text.size() && !shown.empty() && (text[shown.size()] & 0xC0) == 0x80) {
        shown.remove_suffix(1);
    }
    const std::string rest =
        shown.size() < text.size() ? fmt::format("…<title>{}</title>", escaped(text)) : "";
    return fmt::format("<text x=\"{}\" y=\"{}\" class=\"{}\">{}{}</text>\n", x, y, style,
                       escaped(shown), rest);
}

/// For one request, on average.
struct Summary {
    explicit Summary(const Operation& operation) {
        for (const Trace& trace : operation.traces) {
            for (const Step& step : trace) {
                const double share = step.chance / static_cast<double>(operation.traces.size());
                if (step.kind == Step::Kind::Cpu) processor += share * step.time.mean;
                if (step.kind == Step::Kind::Wait) waiting += share * step.time.mean;
                if (step.isRequest()) calls[{step.target, step.kind}] += share;
                locks = locks || step.kind == Step::Kind::Lock;
            }
        }
    }

    [[nodiscard]] std::string text() const {
        std::string words = fmt::format("cpu {} ms", figure(processor));
        if (waiting > Milliseconds()) words += fmt::format(" · wait {} ms", figure(waiting));
        return locks ? words + " · lock" : words;
    }

    Milliseconds processor{};
    Milliseconds waiting{};
    bool locks = false;
    std::map<std::pair<std::string, Step::Kind>, double> calls;
};

class Diagram {
public:
    Diagram(const Model& model, const Prediction& prediction)
        : model_(model), prediction_(prediction) {
        model.forEachOperation([this](const std::string& name, auto&&, const Operation& operation) {
            summaries_.emplace(name, operation);
        });
    }

    std::string draw() && {
        const ByName<int> columns = columnsOf();
        std::map<int, int> heights;
        std::string boxes;
        for (const auto& [name, service] : model_.services) {
            const int column = columns.at(name);
            const Position corner{kColumnGap + column * (kBoxWidth + kColumnGap),
                                  heights[column] + 2};
            const int height =
                kHeadHeight + kRowHeight * static_cast<int>(service.operations.size());
            heights[column] += height + kBoxGap;
            size_ = {std::max(size_.x, corner.x + kBoxWidth + 2),
                     std::max(size_.y, heights[column])};
            boxes += drawBox(name, service, corner, height);
        }
        return fmt::format(
            R"(<svg width="{0}" height="{1}" viewBox="0 0 {0} {1}" role="img" aria-label="Services and their calls">
<marker id="tip" markerWidth="8" markerHeight="8" refX="7" refY="4" orient="auto"><path d="M0 1L7 4L0 7z"/></marker>
{2}{3}{4}</svg>)",
            size_.x, size_.y, drawCalls(), drawLoad(), boxes);
    }

private:
    /// Services may call each other, though operations may not, so the passes are limited.
    [[nodiscard]] ByName<int> columnsOf() const {
        constexpr int kMostColumns = 8;
        ByName<int> columns;
        for (int pass = 0; pass < kMostColumns; ++pass) {
            for (const auto& [name, summary] : summaries_) {
                const int own = columns[std::string(serviceOf(name))];
                for (const auto& [call, count] : summary.calls) {
                    if (serviceOf(call.first) == serviceOf(name)) continue;
                    int& theirs = columns[std::string(serviceOf(call.first))];
                    theirs = std::max(theirs, std::min(own + 1, kMostColumns));
                }
            }
        }
        for (const auto& [name, service] : model_.services) {
            columns[name];
        }
        return columns;
    }

    std::string drawBox(const std::string& name, const Service& service, Position corner,
                        int height) {
        const auto colour =
            std::distance(model_.hosts.begin(), model_.hosts.find(service.hosts[0]));
        const int x = corner.x + 12;
        std::string svg = fmt::format(
            R"(<g class="service host{}"><rect x="{}" y="{}" width="{}" height="{}" rx="8"/>)",
            colour % kHostColours, corner.x, corner.y, kBoxWidth, height);
        svg += label(x, corner.y + 22, "name", name, 28) +
               label(x, corner.y + 41, "place", placeOf(service), 40) +
               label(x, corner.y + 58, "faint", poolOf(service), 42);
        int y = corner.y + kHeadHeight;
        for (const auto& [operation, steps] : service.operations) {
            const std::string fullName = Model::fullName(name, operation);
            rows_[fullName] = {corner.x, y + kRowHeight / 2};
            svg += fmt::format(R"(<path d="M{} {}h{}"/>)", corner.x, y, kBoxWidth) +
                   label(x, y + 16, "operation", operation, 34) +
                   label(x, y + 31, "faint", summaries_.at(fullName).text(), 44);
            y += kRowHeight;
        }
        return svg + "</g>\n";
    }

    [[nodiscard]] std::string placeOf(const Service& service) const {
        if (service.isRemote) return "in another VM";
        std::vector<std::string> hosts = service.hosts;
        for (std::string& each : hosts) {
            if (prediction_.overload) continue;
            each += fmt::format(" ({} busy)", percentage(prediction_.utilization.hosts.at(each)));
        }
        return fmt::format("on {}", fmt::join(hosts, ", "));
    }

    static std::string poolOf(const Service& service) {
        std::string words =
            service.workers ? probes::counted(*service.workers, "worker", "workers") : "no pool";
        if (service.queue) words += fmt::format(" · queue {}", *service.queue);
        return fmt::format("{} · priority {}", words, service.priority);
    }

    [[nodiscard]] std::string drawCalls() const {
        std::string svg;
        for (const auto& [name, summary] : summaries_) {
            for (const auto& [call, count] : summary.calls) {
                const Position from{rows_.at(name).x + kBoxWidth, rows_.at(name).y};
                const Position to = rows_.at(call.first);
                const bool isCast = call.second == Step::Kind::Cast;
                svg += fmt::format(
                    R"(<path class="{}" d="M{} {}C{} {} {} {} {} {}"><title>{} {} {}, {} times a request</title></path>)",
                    isCast ? "call cast" : "call", from.x, from.y, from.x + kColumnGap / 2, from.y,
                    to.x - kColumnGap / 2, to.y, to.x, to.y, escaped(name),
                    isCast ? "casts" : "calls", escaped(call.first), figure(count));
            }
        }
        return svg;
    }

    [[nodiscard]] std::string drawLoad() const {
        ByName<Workload> loads;
        for (const Workload& each : model_.workload) {
            loads[each.operation].rate += each.rate;
            loads[each.operation].users += each.users;
        }
        std::string svg;
        for (const auto& [operation, load] : loads) {
            const Position to = rows_.at(operation);
            const std::string words = load.users > 0 ? probes::counted(load.users, "user", "users")
                                                     : figure(load.rate) + "/s";
            svg += fmt::format(R"(<path class="call load" d="M{} {}h70"/>)", to.x - 70, to.y) +
                   label(to.x - 70, to.y - 6, "faint", words, 14);
        }
        return svg;
    }

    const Model& model_;
    const Prediction& prediction_;
    ByName<Summary> summaries_;
    ByName<Position> rows_;  ///< The middle of the left end of each.
    Position size_;
};

}  // namespace

std::string diagramOf(const Model& model, const Prediction& prediction) {
    return Diagram(model, prediction).draw();
}

}  // namespace spyglass::model
