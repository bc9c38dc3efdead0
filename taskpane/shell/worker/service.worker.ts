import { serve } from "../../workers";
import { SERVICE } from "./service";

serve(SERVICE);
