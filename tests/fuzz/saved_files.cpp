#include "compiler/compiler.h"
#include "probes/model/file/model_file.h"
#include "probes/model/forecast/series.h"
#include "probes/reports/formats/profile_diff.h"
#include "tests/fuzz/targets.h"

namespace spyglass::fuzz {
namespace {

/// Answers nothing if the text is refused, as the commands would refuse it.
template <typename Read>
auto readText(std::string_view bytes, const Read& read)
    -> std::optional<decltype(read(bytes))> try {
    return read(decodeSource("fuzz", bytes)->text());
} catch (const model::ModelError&) {
    return std::nullopt;
} catch (const CompileError&) {
    return std::nullopt;
}

}  // namespace

void modelFile(std::string_view bytes) {
    const auto read = readText(bytes, [](std::string_view text) { return model::readModel(text); });
    if (!read) return;
    const std::string saved = writeModel(*read);
    require(writeModel(model::readModel(saved)) == saved, "saving changed the model: " + saved);
}

void series(std::string_view bytes) {
    const auto read =
        readText(bytes, [](std::string_view text) { return model::readSeries(text); });
    require(!read || !read->values.empty(), "a series has no values");
}

void profile(std::string_view bytes) try {
    const probes::Profile read = probes::readProfile(bytes, "fuzz.pprof");
    require(probes::diffReport(read, read).ends_with('\n'), "the report has no end");
} catch (const std::invalid_argument& error) {
    require(std::string_view(error.what()).starts_with("fuzz.pprof"), error.what());
}

}  // namespace spyglass::fuzz
