option(KNIGHT_UNIT_TESTS "Build the Catch2 tests, downloading Catch2 if it is not installed" OFF)
option(KNIGHT_WINE_TESTS "Cross-compile for 32-bit Windows and run the samples under Wine" OFF)
option(KNIGHT_FUZZ "Build the libFuzzer target (needs clang++)" OFF)

configure_file(find-samples.cmake.in find-samples.cmake @ONLY)
set_property(DIRECTORY PROPERTY TEST_INCLUDE_FILES "${CMAKE_CURRENT_BINARY_DIR}/find-samples.cmake")

function(add_script_test name)
  add_test(NAME ${name} COMMAND bash "${CMAKE_CURRENT_SOURCE_DIR}/scripts/${name}.sh"
                                "${PROJECT_SOURCE_DIR}" "${PROJECT_BINARY_DIR}" "$<CONFIG>")
endfunction()

if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  foreach(name arguments streams judges bundler saved-files stray-files single-files readme package)
    add_script_test(${name})
  endforeach()
  set_tests_properties(saved-files stray-files single-files package PROPERTIES LABELS slow)
  find_program(SCRIPT_PROGRAM script)
  if(SCRIPT_PROGRAM)
    add_script_test(terminal)
  else()
    message(STATUS "The terminal test is off: it needs util-linux's script")
  endif()
  if(CMAKE_CXX_FLAGS MATCHES "-fsanitize")
    message(STATUS "The memory test is off: sanitizers reserve far more than its limits")
  else()
    add_script_test(memory)
  endif()
endif()

# Always looked for, so that tests/run can tell whether to get it. A version range would find
# neither v2 nor v3.
find_package(Catch2 QUIET)
if(KNIGHT_UNIT_TESTS)
  add_subdirectory(unit)
else()
  message(STATUS "The unit tests are off: tests/run builds and runs them")
endif()

if(KNIGHT_WINE_TESTS)
  add_script_test(wine)
endif()

if(KNIGHT_FUZZ)
  set(sanitizers -fsanitize=fuzzer,address,undefined -fno-sanitize-recover=all)
  add_executable(fuzz fuzz.cpp transcript.cpp)
  target_include_directories(fuzz PRIVATE "${PROJECT_SOURCE_DIR}/src/cli")
  target_compile_options(fuzz PRIVATE -g ${sanitizers})
  target_link_libraries(fuzz PRIVATE knight::knight ${sanitizers})
endif()

add_subdirectory(bench)
