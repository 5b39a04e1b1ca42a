// `flecs-debugger/embed` on a server, where there is no page to define the element in.
export class FlecsDebuggerElement {}
