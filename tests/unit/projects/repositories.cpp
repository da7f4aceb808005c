#include "tests/unit/projects/repositories.h"

#include <fmt/core.h>

#include <stdexcept>

namespace spyglass::test {

Repositories::Repositories() {
    const auto settings = write("gitconfig", fmt::format(R"(
        [url "{}/remote/"]
            insteadOf = https://github.com/ada/
        [protocol "https"]
            allow = never
        [user]
            name = Test
            email = test@example.org)",
                                                         path().string()));
    options_ = {.directory = path(),
                .environment = {"GIT_CONFIG_GLOBAL=" + settings.string(), "GIT_CONFIG_NOSYSTEM=1",
                                "XDG_CACHE_HOME=" + (path() / "cache").string()}};
}

void Repositories::writeProject(const std::string& folder, const std::string& name,
                                const std::string& baseline, const std::string& hooks) const {
    write(folder + "/.project", "{ 'srcDirectory' : 'src' }");
    writePackage(folder, "BaselineOf" + name,
                 fmt::format("BaselineOf subclass: BaselineOf{} [ {}\n"
                             "    baseline: spec [ <baseline> spec for: #common do: [{}] ] ]",
                             name, hooks, baseline));
}

void Repositories::writePackage(const std::string& folder, const std::string& package,
                                const std::string& source) const {
    write(fmt::format("{0}/src/{1}/{1}.st", folder, package), source);
}

void Repositories::publish(const std::string& name, const std::string& version,
                           const std::string& needs) const {
    const std::string folder = "remote/" + name;
    writeProject(folder, name,
                 fmt::format("{0} spec package: '{1}'; package: '{1}-Tests'", needs, name));
    writePackage(
        folder, name,
        fmt::format("Object subclass: {0} [ {0} class >> version [ ^'{1}' ] ]", name, version));
    writePackage(folder, name + "-Tests",
                 fmt::format("TestCase subclass: {}Test [ testIt [ self fail ] ]", name));
    const Outcome outcome = run(
        {"sh", "-c",
         R"(cd "$0" && git init -q && git add . && git commit -qm Next && git tag -am Tag "$1")",
         folder, version},
        options_);
    if (outcome.status != 0) throw std::runtime_error(outcome.err);
}

Outcome Repositories::spyglass(std::vector<std::string> words) const {
    return runSpyglass(std::move(words), options_);
}

std::string dependency(const std::string& name, const std::string& version) {
    return fmt::format("spec baseline: '{0}' with: [spec repository: 'github://ada/{0}{1}{2}'].",
                       name, version.empty() ? "" : ":", version);
}

}  // namespace spyglass::test
