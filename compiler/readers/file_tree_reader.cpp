#include "compiler/readers/file_tree_reader.h"

#include <optional>
#include <utility>

#include "compiler/codegen/method_compiler.h"
#include "compiler/readers/class_properties.h"
#include "compiler/readers/definition_set.h"
#include "compiler/readers/source_files.h"

namespace spyglass {
namespace {

namespace fs = std::filesystem;
using Kind = ClassDefinition::Kind;

std::optional<Kind> kindOf(const fs::path& folder) {
    const fs::path suffix = realPath(folder).extension();
    if (suffix == ".class") return Kind::Class;
    if (suffix == ".trait") return Kind::Trait;
    if (suffix == ".extension") return Kind::Extension;
    return std::nullopt;
}

fs::path propertiesOf(const fs::path& folder) {
    const fs::path ston = folder / "properties.ston";
    return isFile(ston) ? ston : folder / "properties.json";
}

/// The first line is the protocol, unless the file opens with a comment in its place.
MethodPointer readMethodFile(const fs::path& path, YieldHook hook) {
    const SourcePointer file = readSourceFile(path, hook);
    SourceRange range{file->text()};
    const std::string_view protocol =
        range.text.starts_with('"') ? "" : range.take(range.text.find('\n'));
    TokenStream tokens(file, range, kPharoDialect, hook);
    return readMethod(tokens, MethodForm::Bare, std::string(protocol));
}

void readMethods(const fs::path& folder, SideDefinition& side, YieldHook hook) {
    if (!isFolder(folder)) return;
    for (const fs::path& entry : visibleEntries(folder)) {
        if (isSmalltalkFile(entry)) side.methods.push_back(readMethodFile(entry, hook));
    }
}

}  // namespace

bool isFileTreeClass(const fs::path& folder) {
    return isFile(propertiesOf(folder)) && kindOf(folder).has_value();
}

SourceUnit readFileTreeClass(const fs::path& folder, YieldHook hook) {
    const SourcePointer file = readSourceFile(propertiesOf(folder));
    SourceRange range{file->text()};
    ClassDefinition definition =
        readClassProperties(file, readStonMap(*file, range), kindOf(folder).value());
    TokenStream(file, range).expect(TokenKind::End, "nothing after the properties");

    if (const fs::path comment = folder / "README.md"; isFile(comment)) {
        definition.comment = readSourceFile(comment)->text();
    }
    readMethods(folder / "instance", definition.instanceSide, hook);
    readMethods(folder / "class", definition.classSide, hook);
    return {.definitions = {std::make_shared<const ClassDefinition>(std::move(definition))}};
}

}  // namespace spyglass
