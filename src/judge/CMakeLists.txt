file(GLOB headers CONFIGURE_DEPENDS
  "${escaped_source_dir}/src/judge/*.hpp" "${escaped_source_dir}/include/knight/*.hpp")
set(submit "${PROJECT_BINARY_DIR}/submit")

function(bundle source)
  get_filename_component(name "${source}" NAME)
  add_custom_command(OUTPUT "${submit}/${name}"
    COMMAND "${CMAKE_COMMAND}" "-DSOURCE=${source}" "-DINCLUDE_DIR=${PROJECT_SOURCE_DIR}/include"
            "-DOUTPUT=${submit}/${name}" -P "${CMAKE_CURRENT_SOURCE_DIR}/bundle.cmake"
    DEPENDS "${source}" ${headers} bundle.cmake
    VERBATIM)
endfunction()

bundle("${PROJECT_SOURCE_DIR}/include/knight/knight.hpp")
add_custom_target(single-header ALL DEPENDS "${submit}/knight.hpp")

foreach(problem IN LISTS knight_problems)
  bundle("${CMAKE_CURRENT_SOURCE_DIR}/${problem}.cpp")
  # Links nothing: the file must stand alone, and a linked target could raise the standard.
  add_executable(${problem} "${submit}/${problem}.cpp")
  set_target_properties(${problem} PROPERTIES CXX_STANDARD 98)
endforeach()
