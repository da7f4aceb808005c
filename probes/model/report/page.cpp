#include "probes/model/report/page.h"

#include <fmt/format.h>

#include "probes/model/report/cells.h"
#include "probes/model/report/reports.h"
#include "probes/support/report_text.h"

extern "C" const char kSpyglassModelStyle[];  // From assets.S.

namespace spyglass::model {
namespace {

std::string htmlTableOf(const Cells& cells) {
    if (cells.size() == 1) return "";
    std::string html = "<table>\n";
    for (const std::vector<std::string>& row : cells) {
        html += "<tr>";
        for (const std::string& cell : row) {
            html +=
                fmt::format("<{0}>{1}</{0}>", &row == &cells.front() ? "th" : "td", escaped(cell));
        }
        html += "</tr>\n";
    }
    return html + "</table>\n";
}

}  // namespace

std::string escaped(std::string_view text) {
    std::string html;
    for (const char each : probes::printable(text)) {
        const bool isMarkup = std::string_view("<>&\"'").find(each) != std::string_view::npos;
        html += isMarkup ? fmt::format("&#{};", static_cast<int>(each)) : std::string(1, each);
    }
    return html;
}

std::string pageOf(const Model& model, std::string_view title, std::span<const std::string> whatIfs,
                   const SolverOptions& options) {
    const Prediction prediction = predict(model, options);
    const std::string figures =
        prediction.overload
            ? fmt::format("<p id=\"unstable\">Unstable: {}.</p>\n", escaped(*prediction.overload))
            : htmlTableOf(responseCells(prediction)) + htmlTableOf(utilizationCells(prediction));
    const bool isOwn = whatIfs.empty();
    const std::string heading =
        isOwn ? std::string(title) : fmt::format("{} with {}", title, fmt::join(whatIfs, " "));
    const std::string load =
        isOwn ? "the model's own load"
              : escaped(fmt::format("{}, with {}", describeLoad(model), fmt::join(whatIfs, " ")));
    Cells observed = observedCells(model);
    if (!isOwn) observed.front().front() = "Observed, without the what-if";
    return fmt::format(R"(<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<title>{0}</title>
<style>{1}</style>
<h1>Performance model <span>{0}</span></h1>
<h2>Services, calls and hosts</h2>
<div id="diagram">{2}</div>
<h2>Response time against load</h2>
<div id="charts">{3}</div>
<h2 id="load">At {6}</h2>
<div id="figures">{4}{5}</div>
)",
                       escaped(heading), kSpyglassModelStyle, diagramOf(model, prediction),
                       chartsOf(model, isOwn ? "now" : "what-if", options), figures,
                       htmlTableOf(observed), load);
}

}  // namespace spyglass::model
