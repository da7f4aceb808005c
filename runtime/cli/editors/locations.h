// Places in files, as the Language Server Protocol has them: URIs, and lines and UTF-16 units from
// 0.
#pragma once

#include <filesystem>
#include <string>

#include "probes/support/json.h"
#include "vm/bytecode/source_file.h"

namespace spyglass::editors {

/// A URI of any other scheme, as of a file that has never been saved, stays as it is.
std::string pathOfUri(std::string_view uri);

/// A file of the library's is first copied into the user's cache, for the editor to open.
std::string uriOf(const SourceFile& file);

/// Without its line end. Lines count from 1.
std::string_view lineOf(const SourceFile& file, std::uint32_t line);

SourcePosition positionOf(const SourceFile& file, std::int64_t line, std::int64_t units);

json::Text rangeOf(const SourceFile& file, SourcePosition start, SourcePosition end);

/// Of the word that starts there.
json::Text rangeOf(const SourceFile& file, SourcePosition start);
json::Text locationOf(const SourceFile& file, SourcePosition start);

}  // namespace spyglass::editors
