# Provides Catch2: an installed v2 or v3, else Debian's package, else a pinned release.
# No version is asked for, because a range finds neither v2 nor v3.
set(debian "${CMAKE_CURRENT_BINARY_DIR}/debian")
find_package(Catch2 QUIET PATHS "${debian}/usr")

find_program(APT_GET apt-get)
if(NOT Catch2_FOUND AND APT_GET)
  # Unpacked in the build folder, with its own package lists: no root, no change to the system.
  message(STATUS "Downloading Debian's catch2")
  file(MAKE_DIRECTORY "${debian}/lists/partial")
  set(apt "${APT_GET}" -qq "-oDir::State::Lists=${debian}/lists" "-oDir::Cache=${debian}")
  execute_process(COMMAND ${apt} update)
  # Newer releases keep the files in libcatch2-dev.
  execute_process(COMMAND ${apt} download "^(catch2|libcatch2-dev)$" WORKING_DIRECTORY "${debian}")
  file(GLOB packages "${debian}/*.deb")
  foreach(package IN LISTS packages)
    execute_process(COMMAND dpkg --extract "${package}" "${debian}")
  endforeach()
  find_package(Catch2 QUIET PATHS "${debian}/usr")
endif()

if(NOT Catch2_FOUND)
  include(FetchContent)
  FetchContent_Declare(Catch2
    GIT_REPOSITORY https://github.com/catchorg/Catch2.git GIT_TAG v2.13.10 GIT_SHALLOW ON)
  FetchContent_MakeAvailable(Catch2)
endif()
