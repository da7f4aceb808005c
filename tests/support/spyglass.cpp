#include "tests/support/spyglass.h"

namespace spyglass::test {

std::filesystem::path spyglassProgram() {
    return SPYGLASS_PROGRAM;
}

std::filesystem::path sourceRoot() {
    return SPYGLASS_SOURCE_ROOT;
}

Outcome runSpyglass(std::vector<std::string> arguments, const RunOptions& options) {
    arguments.insert(arguments.begin(), spyglassProgram());
    return run(std::move(arguments), options);
}

Outcome runScript(std::string_view source, RunOptions options) {
    const TemporaryDirectory folder;
    folder.write("script.st", source);
    options.directory = folder.path();
    return runSpyglass({"run", "script.st"}, options);
}

Outcome signalAt(int signal, const std::vector<std::string>& cues, const std::string& code) {
    Subprocess program({spyglassProgram(), "eval", code});
    for (const std::string& cue : cues) {
        if (program.waitFor(cue)) program.signal(signal);
    }
    return program.finish();
}

}  // namespace spyglass::test
