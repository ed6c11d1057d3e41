#include "drunkard/job.h"
#include "drunkard/study/commands.h"

int main(int argc, char** argv) {
  return common::run_program(argc, argv, drunkard::job(), drunkard::study_commands());
}
