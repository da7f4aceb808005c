// What a file has besides its bytes. Everything here throws std::system_error.
#pragma once

#include <sys/stat.h>

#include <filesystem>

namespace spyglass::io {

using FileStatus = struct stat;

FileStatus statusOf(int descriptor);

/// Copies the owner, the group, the extended attributes with the ACL, and the mode. Answers false
/// if the user may not set them all. The copy then gives nobody else a right that they lacked.
bool copyAttributes(int from, int to);

/// Waits until the device has a file's bytes, or a folder's names, if the user may read it.
void synchronize(const std::filesystem::path& path);

}  // namespace spyglass::io
