tickade_test(learning LINKS tickade::learning tickade::conformance tickade::games)

if(NOT TICKADE_PYTHON)
  return()
endif()

file(GLOB files CONFIGURE_DEPENDS test_*.py)
foreach(file IN LISTS files)
  string(REGEX REPLACE ".*/test_(.*)\\.py" "python.\\1" name "${file}")
  add_test(NAME ${name} COMMAND "${Python_EXECUTABLE}" -m pytest -q "${file}")
  set_tests_properties(${name} PROPERTIES TIMEOUT 300 ENVIRONMENT
    "PYTHONPATH=${PROJECT_BINARY_DIR}/python;TICKADE_PROGRAM=${PROJECT_BINARY_DIR}/tickade;OPENBLAS_NUM_THREADS=1")
endforeach()
