#include <fmt/core.h>

#include "runtime/embed/core.h"
#include "runtime/loader/loader.h"

namespace spyglass::inline v1 {

using detail::Core;

Machine::Machine(const Options& options) : core_(std::make_shared<Core>(options)) {}

// The destructors of host functions that are unwound now must find the Machine empty.
Machine::~Machine() {
    core_.reset();
}

Handle Machine::evaluate(std::string_view code, std::string_view name) {
    const Core::Visit core(core_);
    const LoadedSource source = core->compile([&](YieldHook hook) {
        return LoadedSource{{compileScript(decodeSource(std::string(name), code, hook), hook)}};
    });
    return core->hold(Loader(core->vm()).prepareScript(source.units.front()).value()).call();
}

Handle Machine::load(const std::filesystem::path& path) {
    const Core::Visit core(core_);
    Loader loader(core->vm());
    loader.load(core->compile([&](YieldHook hook) { return readPath(path, hook); }));
    const Handle steps = core->hold(loader.takeSteps());
    return core->libraryGlobal("Smalltalk").send(LibraryName("runSteps:"), steps);
}

Handle Machine::global(std::string_view name) {
    const Core::Visit core(core_);
    const std::optional<Value> found = core->livingVm().globals.find(Scope::User, name);
    if (!found) Core::fail(Error::Kind::Misuse, fmt::format("there is no global named {}", name));
    return core->hold(*found);
}

void Machine::setGlobal(std::string_view name, const Argument& value) {
    const Core::Visit core(core_);
    core->vm().globals.define(name, core->valueOf(core->make(value)));
}

Handle Machine::make(const Argument& value) {
    return Core::Visit(core_)->make(value);
}

void Machine::defineUntyped(std::string_view className, std::string_view selector,
                            std::size_t parameterCount, Untyped function) {
    Core::Visit(core_)->define(className, selector, parameterCount, std::move(function));
}

void Machine::interrupt() noexcept {
    if (core_ != nullptr) core_->interrupt();
}

}  // namespace spyglass::inline v1
