import { serve } from "../workers";
import { refusalOf } from "./refusals";

serve({ refusalOf });
