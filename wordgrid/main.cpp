#include "wordgrid/job.h"
#include "wordgrid/judge/judge.h"
#include "wordgrid/kit/commands.h"

int main(int argc, char** argv) {
  // A run under a judge need not load the pages of the other commands.
  if (argc <= 1) return common::run_program(argc, argv, wordgrid::job());
  return common::run_program(argc, argv, wordgrid::job(),
                             {wordgrid::generate_command(), wordgrid::check_command(),
                              wordgrid::judge_command(), wordgrid::show_command()});
}
