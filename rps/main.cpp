#include "rps/generate.h"
#include "rps/job.h"

int main(int argc, char** argv) {
  return common::run_program(argc, argv, rps::job(), {rps::generate_command()});
}
